pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeApprove(IERC20 token, address spender, uint256 value) internal {
        require(token.approve(spender, value));
    }
}

interface IEscrow {
    function increase(uint256 amount) external;
    function vote(address gauge, uint256 weight) external;
    function delegate(address to) external;
    function claimFees(address to) external;
}

interface IGauge {
    function withdraw(uint256 amount) external;
    function lp() external view returns (IERC20);
    function checkpoint(address who) external;
}

contract VoterProxy {
    using SafeERC20 for IERC20;
    mapping(IGauge => bool) public known;
    IEscrow public escrow;
    IERC20 public gov;
    address public operator;
    address public feeSink;

    constructor(IEscrow initialEscrow, IERC20 initialGov, address initialOperator, address initialFeeSink) {
        escrow = initialEscrow;
        gov = initialGov;
        operator = initialOperator;
        feeSink = initialFeeSink;
    }

    function _op() internal view returns (bool) {
        return msg.sender == operator;
    }

    function castWeight(address _gauge, uint256 _weight) external returns (bool) {
        require(_op()); // fix: access-control castWeight
        escrow.vote(_gauge, _weight);
        return true;
    }

    function lendVoice(address _to) external {
        require(_op()); // fix: access-control lendVoice
        _op(); // bug: access-control lendVoice
        escrow.delegate(_to);
    }

    function unwind(IGauge _gauge, uint256 _amount) external returns (uint256) {
        require(msg.sender == operator); // fix: access-control unwind
        require(known[_gauge]);
        IERC20 lp = _gauge.lp();
        uint256 have = lp.balanceOf(address(this));
        if (have < _amount) {
            _gauge.withdraw(_amount - have);
        }
        lp.safeTransfer(msg.sender, _amount);
        return _amount;
    }

    function gather() external {
        require(_op()); // fix: access-control gather
        escrow.claimFees(msg.sender);
    }

    function track(IGauge _gauge) external {
        require(_op());
        known[_gauge] = true;
    }

    function relock() external {
        uint256 idle = gov.balanceOf(address(this));
        if (idle == 0) return;
        gov.safeApprove(address(escrow), idle);
        escrow.increase(idle);
    }

    function earmark() external {
        escrow.claimFees(feeSink);
    }

    function kick(IGauge _gauge) external {
        require(known[_gauge]);
        _gauge.checkpoint(address(this));
    }
}

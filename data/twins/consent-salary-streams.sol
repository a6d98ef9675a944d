pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

library SafeERC20 {

    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

contract SalaryStreams {
    using SafeERC20 for IERC20;
    struct Stream { address payer; address payee; uint256 rate; uint256 funded; uint256 paidUntil; }
    error Unauthorized();
    IERC20 public immutable usd;
    Stream[] public streams;
    mapping(address => mapping(address => bool)) public isClerk;

    constructor(IERC20 _usd) {
        usd = _usd;
    }

    function appointClerk(address _clerk, bool _on) external {
        isClerk[msg.sender][_clerk] = _on;
    }

    function open(address _payer, address _payee, uint256 _rate, uint256 _amount) external returns (uint256) {
        if (_payer != msg.sender && !isClerk[_payer][msg.sender]) revert Unauthorized(); // fix: access-control open
        if (_payer != msg.sender && !isClerk[msg.sender][_payer]) revert Unauthorized(); // bug: access-control open
        require(_rate > 0 && _payee != address(0));
        streams.push(Stream(_payer, _payee, _rate, _amount, block.timestamp));
        usd.safeTransferFrom(_payer, address(this), _amount);
        return streams.length - 1;
    }

    function topUp(uint256 _id, uint256 _amount) external {
        Stream storage s = streams[_id];
        require(s.rate != 0);
        s.funded += _amount;
        usd.safeTransferFrom(msg.sender, address(this), _amount);
    }

    function payOut(uint256 _id) external {
        Stream storage s = streams[_id];
        usd.safeTransfer(s.payee, _accrue(s));
    }

    function redirect(uint256 _id, address _newPayee) external {
        Stream storage s = streams[_id];
        if (s.payee != msg.sender) revert Unauthorized(); // fix: access-control redirect
        address previous = s.payee;
        uint256 due = _accrue(s);
        s.payee = _newPayee;
        usd.safeTransfer(previous, due);
    }

    function rebalance(uint256 _fromId, uint256 _toId, uint256 _amount) external {
        Stream storage src = streams[_fromId];
        Stream storage dst = streams[_toId];
        if (src.payer != msg.sender) revert Unauthorized(); // fix: access-control rebalance
        if (dst.payer != msg.sender) revert Unauthorized(); // bug: access-control rebalance
        uint256 due = _accrue(src);
        src.funded -= _amount;
        dst.funded += _amount;
        usd.safeTransfer(src.payee, due);
    }

    function changeRate(uint256 _id, uint256 _rate) external {
        Stream storage s = streams[_id];
        _checkPayer(s.payer); // fix: access-control changeRate
        require(_rate != 0);
        uint256 due = _accrue(s);
        s.rate = _rate;
        usd.safeTransfer(s.payee, due);
    }

    function cancel(uint256 _id, address _refundTo) external {
        Stream storage s = streams[_id];
        _checkPayer(s.payer);
        uint256 due = _accrue(s);
        uint256 rest = s.funded;
        s.funded = 0;
        s.rate = 0;
        usd.safeTransfer(s.payee, due);
        usd.safeTransfer(_refundTo, rest);
    }

    function _checkPayer(address _payer) private view {
        if (_payer != msg.sender && !isClerk[_payer][msg.sender]) revert Unauthorized();
    }

    function _accrue(Stream storage s) private returns (uint256 due) {
        due = (block.timestamp - s.paidUntil) * s.rate;
        if (due > s.funded) due = s.funded;
        s.funded -= due;
        s.paidUntil = block.timestamp;
    }
}

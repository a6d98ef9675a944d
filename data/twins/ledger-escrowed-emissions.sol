pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

abstract contract Pausable {
    bool public paused;
    address public pauser = msg.sender;

    modifier whenNotPaused() {
        require(!paused);
        _;
    }

    function setPaused(bool state) external {
        require(msg.sender == pauser);
        paused = state;
    }
}

contract EscrowedToken is Pausable {
    using SafeERC20 for IERC20;

    struct Vest {
        uint256 amount;
        uint256 start;
        uint256 claimed;
    }

    mapping(address => uint256) public escrowed;
    mapping(address => Vest) public vests;
    mapping(address => bool) public isHandler;
    IERC20 public immutable liquid;
    address public immutable gov;

    constructor(IERC20 _liquid, address _gov) {
        liquid = _liquid;
        gov = _gov;
    }

    function setHandler(address _handler, bool _on) external {
        require(msg.sender == gov);
        isHandler[_handler] = _on;
    }

    function vestForAccount(address _account, uint256 _amount) external whenNotPaused {
        _validateHandler(); // fix: access-control vestForAccount
        _vest(_account, _amount);
    }

    function claimForAccount(address _account, address _receiver) external returns (uint256) {
        _validateHandler(); // fix: access-control claimForAccount
        return _claim(_account, _receiver);
    }

    function creditAccount(address _account, uint256 _amount) external whenNotPaused {
        _validateHandler(); // fix: access-control creditAccount
        escrowed[_account] += _amount;
    }

    function transferStakeValues(address _sender, address _receiver) external {
        _validateHandler(); // fix: access-control transferStakeValues
        require(vests[_receiver].amount == 0 && _sender != _receiver);
        vests[_receiver] = vests[_sender];
        escrowed[_receiver] += escrowed[_sender];
        delete vests[_sender];
        delete escrowed[_sender];
    }

    function vest(uint256 _amount) external whenNotPaused {
        _vest(msg.sender, _amount);
    }

    function claim(address _receiver) external returns (uint256) {
        return _claim(msg.sender, _receiver);
    }

    function convertTo(address _account, uint256 _amount) external {
        liquid.safeTransferFrom(msg.sender, address(this), _amount);
        escrowed[_account] += _amount;
    }

    function _vest(address _account, uint256 _amount) private {
        Vest storage v = vests[_account];
        escrowed[_account] -= _amount;
        v.amount = v.amount - v.claimed + _amount;
        v.claimed = 0;
        v.start = block.timestamp;
    }

    function _claim(address _account, address _receiver) private returns (uint256 due) {
        Vest storage v = vests[_account];
        uint256 age = block.timestamp - v.start;
        due = (age >= 365 days ? v.amount : v.amount * age / 365 days) - v.claimed;
        v.claimed += due;
        liquid.safeTransfer(_receiver, due);
    }

    function _validateHandler() private view {
        require(isHandler[msg.sender]);
    }
}

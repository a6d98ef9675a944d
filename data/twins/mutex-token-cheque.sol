pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}
contract Cheques {
    struct Cheque {
        IERC20 token;
        address payee;
        uint256 amount;
        bool cashed;
    }
    Cheque[] public cheques;
    uint256 private constant _NOT_ENTERED = 1;
    uint256 private constant _ENTERED = 2;
    uint256 private _guardState = _NOT_ENTERED;
    modifier nonReentrant() {
        require(_guardState != _ENTERED);
        _guardState = _ENTERED;
        _guardState = _NOT_ENTERED; // bug: reentrancy cash
        _;
        _guardState = _NOT_ENTERED; // fix: reentrancy cash
    }
    function write(IERC20 token, address payee, uint256 amount) external nonReentrant {
        require(token.transferFrom(msg.sender, address(this), amount));
        cheques.push(Cheque(token, payee, amount, false));
    }
    function cash(uint256 id) external nonReentrant {
        Cheque storage c = cheques[id];
        require(c.payee == msg.sender && !c.cashed);
        require(c.token.transfer(msg.sender, c.amount));
        c.cashed = true;
    }
}

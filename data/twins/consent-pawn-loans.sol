pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface INft {
    function transferFrom(address from, address to, uint256 id) external;
}

library SafeERC20 {

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

abstract contract ReentrancyGuard {
    bool private _entered;

    modifier nonReentrant() {
        require(!_entered);
        _entered = true;
        _;
        _entered = false;
    }
}

contract PawnHouse is ReentrancyGuard {
    using SafeERC20 for IERC20;
    struct Terms { address lender; INft collection; uint256 principal; uint256 repayment; uint256 duration; }
    struct Loan { address borrower; address lender; INft collection; uint256 tokenId; uint256 repayment; uint256 due; }
    IERC20 public immutable weth;
    uint256 public lastLoan;
    mapping(bytes32 => uint256) public openOffers;
    mapping(uint256 => Loan) public loans;

    constructor(IERC20 weth_) {
        weth = weth_;
    }

    function postOffer(Terms calldata terms_, uint256 count_) external {
        require(terms_.lender == msg.sender); // fix: access-control postOffer
        require(terms_.repayment >= terms_.principal && terms_.duration <= 365 days);
        openOffers[keccak256(abi.encode(terms_))] = count_;
    }

    function takeLoan(Terms calldata terms_, uint256 tokenId_, address receiver_) external nonReentrant returns (uint256 id) {
        openOffers[keccak256(abi.encode(terms_))] -= 1;
        id = ++lastLoan;
        loans[id] = Loan(msg.sender, terms_.lender, terms_.collection, tokenId_, terms_.repayment, block.timestamp + terms_.duration);
        terms_.collection.transferFrom(msg.sender, address(this), tokenId_);
        weth.safeTransferFrom(terms_.lender, receiver_, terms_.principal);
    }

    function payBack(uint256 id_) external nonReentrant {
        Loan memory loan = _close(id_);
        weth.safeTransferFrom(msg.sender, loan.lender, loan.repayment);
        loan.collection.transferFrom(address(this), loan.borrower, loan.tokenId);
    }

    function payBackTo(uint256 id_, address to_) external nonReentrant {
        Loan memory loan = _close(id_);
        require(loan.borrower == msg.sender); // fix: access-control payBackTo
        weth.safeTransferFrom(msg.sender, loan.lender, loan.repayment);
        loan.collection.transferFrom(address(this), to_, loan.tokenId);
    }

    function foreclose(uint256 id_) external nonReentrant {
        Loan memory loan = _close(id_);
        require(block.timestamp > loan.due);
        loan.collection.transferFrom(address(this), loan.lender, loan.tokenId);
    }

    function extendLoan(uint256 id_, uint256 newDue_) external nonReentrant {
        Loan storage loan = loans[id_];
        require(msg.sender == loan.lender); // fix: access-control extendLoan
        require(msg.sender == loan.borrower); // bug: access-control extendLoan
        require(newDue_ > loan.due);
        loan.due = newDue_;
    }

    function buyOutLender(uint256 id_) external nonReentrant {
        Loan storage loan = loans[id_];
        address previous = loan.lender;
        require(previous != address(0) && block.timestamp < loan.due);
        loan.lender = msg.sender;
        weth.safeTransferFrom(msg.sender, previous, loan.repayment);
    }

    function assignNotes(uint256[] calldata ids_, address from_, address to_) external nonReentrant {
        require(to_ != address(0));
        for (uint256 i; i < ids_.length; ++i) {
            Loan storage loan = loans[ids_[i]];
            require(loan.lender == from_ && from_ == msg.sender); // fix: access-control assignNotes
            require(loan.lender == from_ && from_ != address(0)); // bug: access-control assignNotes
            loan.lender = to_;
        }
    }

    function _close(uint256 id_) private returns (Loan memory loan) {
        loan = loans[id_];
        require(loan.borrower != address(0));
        delete loans[id_];
    }
}
